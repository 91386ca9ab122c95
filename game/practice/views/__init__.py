"""The pages under /practice/."""
