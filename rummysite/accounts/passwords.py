"""Django's rules for a password, with refusals in plain words."""

from django.contrib.auth import password_validation as rules
from django.utils.translation import gettext as _


class NotTheName(rules.UserAttributeSimilarityValidator):
    def get_error_message(self) -> str:
        return _("This password is too much like your name or e-mail address.")


class LongEnough(rules.MinimumLengthValidator):
    def get_error_message(self) -> str:
        return _("This password is too short. Use %(least)s characters or more.") % {"least": self.min_length}


class NotCommon(rules.CommonPasswordValidator):
    def get_error_message(self) -> str:
        return _("Many people use this password. Choose another one.")


class NotOnlyDigits(rules.NumericPasswordValidator):
    def get_error_message(self) -> str:
        return _("This password has only numbers. Add some letters.")
