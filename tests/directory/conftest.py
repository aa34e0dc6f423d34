import pytest


class Directory:
    def __init__(self, club):
        self.club, self.path = club, f"{club.path}/players"

    def players(self):
        self.club.world.run_background()
        return self.club.owner.get(self.path)["items"]

    def names(self):
        return [player["name"] for player in self.players()]

    def id_of(self, name):
        return next(player["id"] for player in self.players() if player["name"] == name)

    def path_of(self, name):
        return f"{self.path}/{self.id_of(name)}"

    def entries_of(self, name):
        return self.club.owner.get(f"{self.path_of(name)}/entries")["items"]


@pytest.fixture
def directory(club):
    return Directory(club)
