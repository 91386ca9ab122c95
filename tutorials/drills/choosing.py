"""Which question comes next."""

import secrets
from collections.abc import Mapping
from random import Random, SystemRandom

from rummysite.accounts.models import User
from tutorials.drills.generation import generate
from tutorials.drills.reviews import first_fair, soonest
from tutorials.drills.tickets import Ticket
from tutorials.exercises.models import Source
from tutorials.exercises.skills import FULL_MASTERY
from tutorials.exercises.standing import SkillStanding
from tutorials.exercises.tasks import TaskKind

SEEDS: Random = SystemRandom()
REVIEW_SHARE = 0.5
"""Of the questions asked while reviews are due, so that a backlog never shuts out new cards."""
FIRST_SKILLS = 3
RIGHT_ANSWERS_A_SKILL = 4
MASTERED_WEIGHT = 15


def next_ticket(user: User | None, standings: Mapping[str, SkillStanding], kind: TaskKind | None) -> Ticket:
    """A review or a fresh drill at the learner's level: of one kind, or with None of any."""
    rng = Random(SEEDS.getrandbits(64))
    queue = soonest(user, kind)
    if rng.random() < REVIEW_SHARE and (review := first_fair(queue)):
        return review
    standing = standings[kind] if kind else mixed_skill(standings, rng)
    task, trap = generate(standing.skill.kind, standing.level, rng)
    return Ticket(task, trap, standing.level, Source.DRILL, f"drill:{secrets.token_hex(10)}")


def in_reach(standings: Mapping[str, SkillStanding]) -> list[SkillStanding]:
    """A beginner starts with a few skills and earns the rest; any skill once tried stays in."""
    reach = FIRST_SKILLS + sum(standing.right for standing in standings.values()) // RIGHT_ANSWERS_A_SKILL
    return [standing for at, standing in enumerate(standings.values()) if at < reach or standing.attempts]


def mixed_skill(standings: Mapping[str, SkillStanding], rng: Random) -> SkillStanding:
    """The weaker a skill, the more often it comes up."""
    skills = in_reach(standings)
    return rng.choices(skills, [FULL_MASTERY - standing.score + MASTERED_WEIGHT for standing in skills])[0]
