"""What a chat app shows for a link to the site."""
