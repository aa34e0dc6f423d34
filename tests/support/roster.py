"""An uploaded roster, worked on through the API."""

import csv
import io

import openpyxl


class Roster:
    def __init__(self, event, content, **wanted):
        self.event, self.director = event, event.director
        self.uploaded = event.upload(content, **wanted)
        self.id = self.uploaded["id"]
        self.path = f"/imports/{self.id}"

    def get(self, below=""):
        return self.director.get(self.path + below)

    def rows(self):
        return self.get("/rows")["items"]

    def states(self):
        return [(row["state"], row["ticked"]) for row in self.rows()]

    def notes(self):
        return [" ".join(row["notes"]) for row in self.rows()]

    def answer(self, **answers):
        return self.director.post(f"{self.path}/answers", answers)

    def change(self, number, **changes):
        return self.director.patch(f"{self.path}/rows/{number}", changes)

    def page(self):
        return self.director.open(self.path)

    def commit(self, **choices):
        return self.director.post(f"{self.path}/commit", choices)

    def finish(self, **choices):
        self.commit(**choices)
        self.event.club.world.run_background()
        return self.get()


def workbook(finish=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    finish(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def table_in(reply):
    assert reply.status_code == 200, reply.text
    return list(csv.reader(io.StringIO(reply.data.decode("utf-8-sig"), newline="")))


def entered(event, *fields):
    return [tuple(entry[field] for field in fields) for entry in event.entries()]
