from django.apps import AppConfig


class DrillsConfig(AppConfig):
    name = "tutorials.drills"

    def ready(self) -> None:
        from game.table.signals import deal_finished
        from tutorials.drills.deals import learn_from_deal

        deal_finished.connect(learn_from_deal)
