"""The messages, and the limits on them. `docs/protocol.md` is their manual."""

import hashlib
import logging
import unicodedata
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter

from game.battle.board import Board
from game.battle.house_rules import HouseRules
from game.battle.scenario.victory import Briefing
from game.files.record_headers import LONGEST_NAME, RulesId
from game.files.settings import DefenceOrder, DuelOrder
from game.referee.sides import SIDES, Onlooker, Side
from game.referee.words import Name, Phrase
from game.text.catalogue import LANGUAGES, Catalogue

VERSION = 1
CLIENT_BYTES, HOST_BYTES = 65_536, 30_000_000
"""Of one message from each."""
LONGEST_CHAT, CHAT_KEPT = 200, 100
PING_SECONDS, PONG_SECONDS, HELLO_SECONDS = 10.0, 20.0, 10.0
MAP_PICTURE, ART_NAME = "map", r"scenario-[0-9a-f]{32}"

SILENT = logging.Logger("websockets", logging.CRITICAL + 1)
"""The library would log each request's path, which is a token."""


def is_plain(text: str) -> bool:
    return not any(unicodedata.category(each) in ("Cc", "Cs") for each in text)


def _plain(text: str) -> str:
    if not is_plain(text):
        raise ValueError("a control character")
    return text


Count = Annotated[int, Field(ge=0, le=10**9)]
Word = Annotated[str, Field(max_length=200), AfterValidator(_plain)]
PersonName = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_plain)]
ChatText = Annotated[str, Field(min_length=1, max_length=LONGEST_CHAT), AfterValidator(_plain)]
PictureName = Annotated[str, Field(pattern=f"^({MAP_PICTURE}|{ART_NAME})$")]
Json = dict[str, Any]


class Message(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)

    def text(self) -> str:
        return self.model_dump_json()


class Greeting(Message):
    """The host's first message, and all of a client's first that no version will change."""

    type: Literal["hello"] = "hello"
    version: Count


# From a client


class Hello(Greeting):
    have: Count = 0
    digest: Word | None = None
    computer: bool = False


class Ready(Message):
    type: Literal["ready"] = "ready"
    name: PersonName = ""
    squad: str | None = None


class Answer(Message):
    type: Literal["answer"] = "answer"
    number: Count
    command: Json


class TakeBack(Message):
    type: Literal["take_back"] = "take_back"
    number: Count


class Concession(Message):
    type: Literal["concede"] = "concede"


class StandingOrders(Message):
    type: Literal["orders"] = "orders"
    auto_evade: bool = False
    defence: DefenceOrder = "ask"
    duel: DuelOrder = "ask"


class StandIn(Message):
    type: Literal["stand_in"] = "stand_in"
    on: bool


class Say(Message):
    type: Literal["say"] = "say"
    words: ChatText


class PictureWanted(Message):
    type: Literal["picture_wanted"] = "picture_wanted"
    name: PictureName


class Received(Message):
    type: Literal["received"] = "received"


# From the host


class Welcome(Message):
    type: Literal["welcome"] = "welcome"
    viewer: Side | Literal[Onlooker.PUBLIC]
    rules: RulesId
    players: dict[Side, Word] = Field(min_length=len(SIDES))
    may_bring: bool
    map_file: Word = ""
    board: Board | None = None
    house_rules: HouseRules | None = None
    briefing: Briefing | None = None
    player_seed: int | None = None


class Company(Message):
    type: Literal["company"] = "company"
    present: list[Side] = Field(default=[], max_length=len(SIDES))
    ready: list[Side] = Field(default=[], max_length=len(SIDES))
    stand_ins: list[Side] = Field(default=[], max_length=len(SIDES))
    names: dict[Side, PersonName] = {}
    saved: bool = True


class Opening(Message):
    type: Literal["opening"] = "opening"
    view: Json


class Rewind(Message):
    type: Literal["rewind"] = "rewind"
    keep: Count


class Happened(Message):
    type: Literal["event"] = "event"
    index: Count
    event: Json


class Turn(Message):
    type: Literal["turn"] = "turn"
    number: Count
    pending: Json
    can_take_back: bool = False


class Chat(Message):
    type: Literal["chat"] = "chat"
    index: Count
    side: Side
    words: ChatText


class Picture(Message):
    type: Literal["picture"] = "picture"
    name: PictureName
    base64: str | None


class Refusal(Message):
    type: Literal["refusal"] = "refusal"
    code: Word
    why: dict[str, Annotated[str, Field(max_length=2000), AfterValidator(_plain)]]
    final: bool = False

    @staticmethod
    def of(*causes: Phrase, final: bool = False) -> "Refusal":
        """In every language, so that the other end need not know our keys."""
        said = {it: " ".join(map(Catalogue(it).word, causes)) for it in LANGUAGES}
        why: dict[str, str] = {it: "".join(filter(is_plain, said[it][:2000])) for it in said}
        return Refusal(code=causes[0].key, why=why, final=final)

    @property
    def phrase(self) -> Phrase:
        return Phrase("net.said", words=Name(*(self.why.get(it, self.code) for it in LANGUAGES)))


class End(Message):
    type: Literal["end"] = "end"
    winner: Side | None
    ended_by: Word
    record: str | None = None


FromClient = (
    Ready | Answer | TakeBack | Concession | StandingOrders | StandIn | Say | PictureWanted
    | Received
)  # fmt: skip
FromHost = (
    Greeting | Welcome | Company | Opening | Rewind | Happened | Turn | Chat | Picture | Refusal
    | End
)  # fmt: skip
_LAZY = ConfigDict(defer_build=True)
FROM_CLIENT: TypeAdapter[FromClient] = TypeAdapter(
    Annotated[FromClient, Field(discriminator="type")], config=_LAZY
)
FROM_HOST: TypeAdapter[FromHost] = TypeAdapter(
    Annotated[FromHost, Field(discriminator="type")], config=_LAZY
)


def digest(event_messages: Iterable[str]) -> str:
    return hashlib.sha256("".join(event_messages).encode()).hexdigest()
