from django.urls import path

from rummysite.accounts import views

app_name = "accounts"
urlpatterns = [
    path("", views.account, name="account"),
    path("sign-up/", views.sign_up, name="sign_up"),
    path("sign-in/", views.SignIn.as_view(), name="sign_in"),
    path("sign-out/", views.sign_out, name="sign_out"),
    path("password/", views.change_password, name="password"),
    path("email/", views.change_email, name="email"),
    path("reset/", views.ResetPassword.as_view(), name="reset"),
    path("reset/<uidb64>/<token>/", views.ChooseNewPassword.as_view(), name="new_password"),
    path("download/", views.download, name="download"),
    path("delete/", views.delete, name="delete"),
    path("tokens/", views.tokens, name="tokens"),
    path("tokens/<int:number>/revoke/", views.revoke_token, name="revoke_token"),
]
