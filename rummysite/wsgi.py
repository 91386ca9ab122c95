"""The WSGI application, with the search loaded before the first visitor arrives."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummysite.settings")
application = get_wsgi_application()
