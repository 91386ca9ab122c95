from django.contrib.auth.views import LoginView


class SignIn(LoginView):
    pass
