"""Pairs a section's rounds through the API."""

from tests.support.results import section_path

NAMES = ["Ada Alder", "Ben Birch", "Cy Cedar", "Di Dogwood", "Eli Elm", "Flo Fir", "Gus Gum"]


class Swiss:
    def __init__(self, event, players=0, section=None):
        self.event, self.director = event, event.director
        self.path = section_path(event, section)
        where = {"section_id": self.path.rpartition("/")[2]}
        self.entries = {
            name.split()[0]: event.add(name, rating=1800 - 100 * rank, **where)["id"]
            for rank, name in enumerate(NAMES[:players])
        }

    def entry(self, name):
        return f"{self.event.path}/entries/{self.entries[name]}"

    def try_to(self, verb, number, **body):
        return self.director.call("POST", f"{self.path}/rounds/{number}/{verb}", body)

    def do(self, verb, number, **body):
        return self.director.post(f"{self.path}/rounds/{number}/{verb}", body)

    def pair(self, number, **body):
        return self.do(
            "pairings", number, **({"first_colour": "white"} if number == 1 else {}) | body
        )

    def show(self, number):
        return self.director.get(f"{self.path}/rounds/{number}/pairings")

    def publish(self, number):
        self.pair(number)
        return self.do("publish", number)

    def play(self, number):
        """Publishes it, and White wins on every board."""
        published = self.publish(number)
        self.finish(published)
        return published

    def finish(self, published, result="1-0"):
        body = {
            "boards": [
                {"white": each["white"]["start"], "black": each["black"]["start"], "result": result}
                for each in published["boards"]
            ],
            "byes": [
                {"player": each["player"]["start"], "result": each["result"]}
                for each in published["byes"]
            ],
        }
        self.director.post(f"{self.path}/rounds/{published['number']}", body)


def first_name(player):
    return player["name"].split()[0]


def boards(shown):
    return [f"{first_name(each['white'])}-{first_name(each['black'])}" for each in shown["boards"]]


def byes(shown):
    return {first_name(each["player"]): each["result"] for each in shown["byes"]}


def sitting_out(shown):
    return {first_name(each["player"]): each["why"] for each in shown["unpaired"]}
