"""Times random steps of one OpenSpiel game from Python, each with its mask and observation.

For each line of standard input it makes some steps, and prints how many and the CPU seconds.
"""

import random
import sys
import time

import numpy
import pyspiel
from open_spiel.python.observation import make_observation

STEPS = 2000


def main() -> None:
    game = pyspiel.load_game(sys.argv[1])
    # These are the quickest calls: the tensor is written in place, and the mask is made from the list.
    observation = make_observation(game)
    mask = numpy.zeros(game.num_distinct_actions(), dtype=bool)
    state, rng = game.new_initial_state(), random.Random(1)
    for _ in sys.stdin:
        started = time.process_time()
        for _ in range(STEPS):
            if state.is_terminal():
                state = game.new_initial_state()
            legal = state.legal_actions()
            mask.fill(False)
            mask[legal] = True
            observation.set_from(state, state.current_player())
            state.apply_action(rng.choice(legal))
        print(STEPS, time.process_time() - started, flush=True)


if __name__ == "__main__":
    main()
