from django.contrib import admin
from django.contrib.auth.admin import UserAdmin

from rummysite.accounts.models import User

admin.site.site_header = admin.site.site_title = "Pure Sequence"


@admin.register(User)
class LearnerAdmin(UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "email", "is_guest", "is_staff", "last_seen"]
    list_filter = ["is_guest", "is_staff", "is_active"]
    readonly_fields = ["username"]

    def has_add_permission(self, request: object) -> bool:
        """People make their own accounts, where their names are checked."""
        return False
