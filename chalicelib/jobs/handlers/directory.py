from chalicelib.directory.correct import follow_edits
from chalicelib.directory.edit_player import correct_entries
from chalicelib.directory.erase import erase_entries
from chalicelib.directory.jobs import CorrectEntries, EraseEntries, MoveEntries, ReturnEntries
from chalicelib.directory.merge import move_entries
from chalicelib.directory.undo_merge import return_entries
from chalicelib.jobs.function import Handlers
from chalicelib.players.jobs import IndexPlayers, ListProfiles
from chalicelib.players.profiles import list_members_profiles
from chalicelib.registrations.directing.club_players import index_players
from chalicelib.registrations.jobs import EntriesEdited

HANDLERS: Handlers = {
    EntriesEdited: [follow_edits],
    MoveEntries: [move_entries],
    ReturnEntries: [return_entries],
    CorrectEntries: [correct_entries],
    EraseEntries: [erase_entries],
    IndexPlayers: [index_players],
    ListProfiles: [list_members_profiles],
}
