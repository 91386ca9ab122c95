"""The rules pages and lessons as Markdown, a folder a language, and the code that draws them."""
