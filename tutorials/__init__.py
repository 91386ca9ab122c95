"""Teaching: rules pages, the course, drills and progress."""
