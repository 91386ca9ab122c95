from rummysite.cli import main

main()
