from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from game.previews.picture import png
from game.previews.subject import Subject
from rummysite.accounts.limits import limit_work

CACHE_SECONDS = 30 * 24 * 3600


@require_safe
@limit_work
def picture(request: HttpRequest) -> HttpResponse:
    if (subject := Subject.from_query(request.GET)) is None:
        raise Http404
    response = HttpResponse(png(subject), content_type="image/png")
    patch_cache_control(response, public=True, max_age=CACHE_SECONDS)
    return response
