"""The addresses of the home page, the bin, and whole campaigns coming and going."""

from django.urls import include, path

from farstar.web.campaigns import archive, home, remote

app_name = "campaigns"
at_table = [
    path("/export", archive.export, name="export"),
    path("/delete", archive.delete, name="delete"),
    path("/recover", archive.recover, name="recover"),
]
urlpatterns = [
    path("", home.home, name="home"),
    path("referee/<str:secret>", home.referee, name="referee"),
    path("sign-in/<slug:code>", remote.sign_in, name="sign_in"),
    path("remote/link", remote.new_link, name="sign_in_link"),
    path("remote/sign-out", remote.sign_out, name="sign_out"),
    path("closed", remote.closed, name="closed"),
    path("bin", archive.deleted, name="bin"),
    path("kept/<slug:key>/delete", archive.discard, name="discard"),
    path("campaigns/new", home.new_campaign, name="new"),
    path("campaigns/import", archive.import_campaign, name="import"),
    path("campaigns/progress", archive.job_progress, name="progress"),
    path("tables/<slug:table>", include(at_table)),
]
