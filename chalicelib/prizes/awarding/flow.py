"""Maximum flow, by Dinic's algorithm, in whole numbers."""

from collections import defaultdict

SOURCE, SINK = 0, 1


class Network:
    def __init__(self) -> None:
        self._room: list[dict[int, int]] = [{}, {}]

    def add_node(self) -> int:
        self._room.append({})
        return len(self._room) - 1

    def connect(self, start: int, end: int, capacity: int) -> None:
        self._room[start][end] = capacity
        self._room[end][start] = 0

    def source_side(self) -> set[int]:
        """Sends all that it can, and gives the nodes that the source still reaches."""
        while True:
            depth, onward = self._layers()
            if SINK not in depth:
                return set(depth)
            self._send(SOURCE, sum(self._room[SOURCE].values()), onward)

    def _layers(self) -> tuple[dict[int, int], dict[int, list[int]]]:
        depth, onward, queue = {SOURCE: 0}, defaultdict(list), [SOURCE]
        for node in queue:
            if node == SINK:
                break
            below = depth[node] + 1
            for neighbour, room in self._room[node].items():
                if room:
                    if neighbour not in depth:
                        depth[neighbour] = below
                        queue.append(neighbour)
                    if depth[neighbour] == below:
                        onward[node].append(neighbour)
        return depth, onward

    def _send(self, node: int, offered: int, onward: dict[int, list[int]]) -> int:
        if node == SINK:
            return offered
        left, room, ways = offered, self._room[node], onward[node]
        while left and ways:
            way = ways[-1]
            sent = self._send(way, min(left, room[way]), onward)
            room[way] -= sent
            self._room[way][node] += sent
            left -= sent
            if left or not room[way]:
                ways.pop()
        return offered - left
