"""The end of a campaign: who came through, who did not, and what it took."""

from game.referee.sides import Side
from game.ui.kit import headings, pictures, standees, stats, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import GAIN, GOLD, SOFT
from game.ui.kit.layout import REST
from game.ui.kit.widgets import GAP, Button
from game.ui.league.pilots import Memorial
from game.ui.league.profile_store import ProfileStore
from game.ui.league.talk import talk
from game.ui.scene import Scene

_SURVIVORS, _MEMORIAL = headings.BODY.columns(REST, 400, gap=GAP)
_FACES, _MOST_FACES = 160, 9


class EndingScene(Scene):
    def __init__(self, store: ProfileStore) -> None:
        super().__init__(store.app)
        self._store, self._memorial = store, Memorial()

    def draw(self, c: Canvas) -> None:
        store, profile = self._store, self._store.profile
        widgets.header(c, c.say.word(store.campaign.name), profile.name)
        words = c.say("ending.words", name=profile.name, campaign=store.campaign.name)
        headings.announcement(c, c.say("ending.call"), words, GAIN)
        room = widgets.sheet(c, _SURVIVORS, c.say("ending.survivors"))
        squad, faces, numbers = room.rows(REST, _FACES, stats.HEIGHT, gap=16)
        pictures.backdrop(c, squad, squad.h, GOLD)
        designs = store.lineup.squad.designs or store.campaign.basic_squad.designs
        standees.squad_row(c, squad.inset(10, 30), designs, Side.CHALLENGER)
        known = [each for each in profile.careers if each.id in store.library.pilots]
        best = sorted(known, key=lambda each: -each.experience)[:_MOST_FACES]
        row = faces.centred(faces.w * max(len(best), 1) / _MOST_FACES)
        for place, career in row.columns_for(best, gap=10):
            pilot = store.library.pilots[career.id]
            portrait, name, kills = place.rows(place.w, 26, 20)
            pictures.portrait(c, portrait, pilot.art)
            c.text(c.say.word(pilot.name), name, 16, align="centre")
            c.text(c.say("pilots.kills", n=career.kills), kills, 13, SOFT, align="centre")
        values = {
            "profiles.record": f"{profile.wins}-{profile.losses}",
            "league.difficulty": c.say(f"league.difficulty.{profile.difficulty}"),
            "ending.dead": len(profile.memorial),
        }
        stats.row(c, numbers, values)
        self._memorial.draw(c, _MEMORIAL, profile.memorial)
        widgets.footer(c, [], Button(c.say("debrief.done"), self.back, "return", main=True))


def show_ending(store: ProfileStore) -> None:
    store.app.push(EndingScene(store))
    talk(store, store.campaign.name, store.campaign.ending)
