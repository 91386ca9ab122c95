from django.apps import AppConfig


class ProgressConfig(AppConfig):
    name = "tutorials.progress"

    def ready(self) -> None:
        from game.table.signals import deal_finished
        from tutorials.progress.rated_deals import rate_deal

        deal_finished.connect(rate_deal)
