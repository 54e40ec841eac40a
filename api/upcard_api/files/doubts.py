"""What a score sheet leaves open. Each doubt is a note, and a question for the preview."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Choice:
    value: str
    label: str


@dataclass(frozen=True)
class Question:
    key: str
    note: str
    choices: list[Choice]
    answer: str
    """The value in force: the one given, or else the first."""


@dataclass
class Doubts:
    answers: Mapping[str, str] = field(default_factory=dict)
    """By question's key. One answer can take away another's question, so spare ones are ignored."""
    notes: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)

    def ask(self, key: str, note: str, labels: Mapping[str, str]) -> str:
        answer = self.answers.get(key, "")
        answer = answer if answer in labels else next(iter(labels))
        self.questions.append(Question(key, note, [Choice(*e) for e in labels.items()], answer))
        self.notes.append(note)
        return answer
