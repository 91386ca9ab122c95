"""A question on its way to the browser and back, signed, so that asking it stores nothing."""

from dataclasses import dataclass

from django.core import signing
from django.utils.crypto import salted_hmac

from tutorials.drills.generation import RECIPES
from tutorials.exercises.models import Source
from tutorials.exercises.skills import SKILLS, Skill
from tutorials.exercises.tasks import Task, read_task

OWN_DEAL = "own_deal"
"""The trap of a position from the learner's own practice."""
SALT = "drills.ticket"


@dataclass(frozen=True)
class SignedQuestion:
    task: Task
    trap: str
    level: int
    source: Source
    key: str
    """A learner's second answer under the same key is not counted."""

    @property
    def exercise(self) -> str:
        return f"{self.task.kind}/{self.trap}"

    @property
    def skill(self) -> Skill:
        return SKILLS[self.task.kind]

    @property
    def subject(self) -> str:
        """The middle of the key: a daily quiz's date, or a review's fingerprint."""
        return self.key.split(":")[1]

    def signed(self) -> str:
        """Anybody can read this, so the trap, which would give the answer away, goes as a keyed hash."""
        fields = [
            self.task.to_json(),
            _trap_hash(self.trap, self.key),
            self.level,
            self.source.value,
            self.key,
        ]
        return signing.dumps(fields, salt=SALT, compress=True)

    @staticmethod
    def from_signed(text: str) -> "SignedQuestion":
        """Raises `signing.BadSignature` for anything that this site did not issue."""
        plain, trap_hash, level, source, key = signing.loads(text, salt=SALT)
        task = read_task(plain)
        traps = [OWN_DEAL, *(recipe.name for recipe in RECIPES[task.kind])]
        trap = next((trap for trap in traps if _trap_hash(trap, key) == trap_hash), "retired")
        return SignedQuestion(task, trap, level, Source(source), key)


def _trap_hash(trap: str, key: str) -> str:
    return salted_hmac(SALT, f"{key} {trap}", algorithm="sha256").hexdigest()[:12]
