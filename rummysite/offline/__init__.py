"""The site as an app on a phone: its manifest, and the service worker that keeps pages for no signal."""
