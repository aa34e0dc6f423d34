"""What walking the roster routes needs."""


def add_to(stage):
    roster = stage.event.upload("Name,Section\nBen Tolbridge,Open")
    stage.parameters |= {"import_id": roster["id"], "number": "2"}
    stage.bodies |= {
        "NewImport": {"filename": "roster.csv"},
        "RowChanges": {"ticked": False, "cells": {"grade": "4"}},
    }
