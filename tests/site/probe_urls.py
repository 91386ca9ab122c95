"""The site's URLs, and a few views that show how the server runs them."""

import asyncio
import threading

from django.http import HttpResponse, JsonResponse
from django.urls import path

from rummysite import urls
from rummysite.accounts.clients import client_address
from rummysite.accounts.models import User
from rummysite.streams import event_stream
from rummysite.threads import in_pool

open_streams, waiting, gate = set(), [], threading.Event()


def stream(request):
    async def events():
        open_streams.add(request)
        try:
            yield f"data: {await in_pool(User.objects.filter(username='nobody').count)}\n\n"
            await asyncio.Event().wait()
        finally:
            open_streams.remove(request)

    User.objects.exists()
    return event_stream(request, events())


def state(request):
    counts = {"streams": len(open_streams), "threads": threading.active_count(), "waiting": len(waiting)}
    return JsonResponse(counts | {"client": client_address(request)})


def wait_at_gate(request):
    waiting.append(request)
    gate.wait(60)
    return HttpResponse()


def open_gate(request):
    gate.set()
    return HttpResponse()


def crash(request):
    raise ZeroDivisionError


urlpatterns = [
    path("probe/stream", stream),
    path("probe/state", state),
    path("probe/wait", wait_at_gate),
    path("probe/open", open_gate),
    path("probe/crash", crash),
    path("api/probe/crash", crash),
    *urls.urlpatterns,
]
handler400, handler500 = urls.handler400, urls.handler500
