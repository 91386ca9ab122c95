"""Which question comes next."""

import secrets
from collections.abc import Mapping
from random import Random, SystemRandom

from rummysite.accounts.models import User
from tutorials.drills.generation import generate
from tutorials.drills.reviews import first_due, next_reviews
from tutorials.drills.signed_question import SignedQuestion
from tutorials.exercises.models import Source
from tutorials.exercises.progress import SkillProgress
from tutorials.exercises.skills import FULL_MASTERY
from tutorials.exercises.tasks import TaskKind

SEEDS: Random = SystemRandom()
REVIEW_SHARE = 0.5
"""Of the questions asked while reviews are due, so that a backlog never shuts out new cards."""
FIRST_SKILLS = 3
RIGHT_ANSWERS_A_SKILL = 4
MASTERED_WEIGHT = 15


def next_question(
    user: User | None, skills: Mapping[str, SkillProgress], kind: TaskKind | None
) -> SignedQuestion:
    """A review or a fresh drill at the learner's level: of one kind, or with None of any."""
    rng = Random(SEEDS.getrandbits(64))
    if rng.random() < REVIEW_SHARE and (review := first_due(next_reviews(user, kind))):
        return review
    progress = skills[kind] if kind else mixed_skill(skills, rng)
    task, trap = generate(progress.skill.kind, progress.level, rng)
    return SignedQuestion(task, trap, progress.level, Source.DRILL, f"drill:{secrets.token_hex(10)}")


def unlocked_skills(skills: Mapping[str, SkillProgress]) -> list[SkillProgress]:
    """A beginner starts with a few skills and earns the rest; any skill once tried stays in."""
    count = FIRST_SKILLS + sum(progress.right for progress in skills.values()) // RIGHT_ANSWERS_A_SKILL
    return [progress for at, progress in enumerate(skills.values()) if at < count or progress.attempts]


def mixed_skill(skills: Mapping[str, SkillProgress], rng: Random) -> SkillProgress:
    """The weaker a skill, the more often it comes up."""
    unlocked = unlocked_skills(skills)
    return rng.choices(unlocked, [FULL_MASTERY - each.score + MASTERED_WEIGHT for each in unlocked])[0]
