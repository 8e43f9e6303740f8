"""Breaks a copy of the solver or the generator in one way at a time, and fails unless the tests notice each.

With arguments, it breaks only the files whose paths hold one of them.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LONGEST_SECONDS = 180
MUTATIONS = [
    ("the prover drops the pair rule", "prover/prover.cc", "if (ApplyPairs(", "if (false && ApplyPairs("),
    ("the prover drops one offset of the pair rule", "prover/tile_pairs.h", "Compare<-1, 2>({down & down_left, {}, {}});", ""),
    ("the prover ignores the total", "prover/prover.cc", "if (fits) {", "if (false) {"),
    ("the sieve drops one offset of the pair rule", "sieve/tile_sieve.h", "<2, -1, 0, 1>", "<2, 0, 1>"),
    ("the sieve sees coin flips that are none", "sieve/tile_sieve.h", "safe_beside.Heightened()", "safe_beside"),
    ("the sieve lets the interior take any number of mines", "sieve/flip_search.cc", "trial.gain >= least_gain_ &&", ""),
    ("a chain stall of the sieve leaves the mines out", "sieve/flip_search.cc", "rest = safe_ | mines_;", "rest = safe_;"),
    ("a tile trusts the numbers on its left edge", "simd/tiling.cc", "margin(x > 0)", "0"),
    ("a tile drops the board's last row", "simd/tiling.cc", "margin(y + height < size.height)", "1"),
    ("the judge reuses a stage that a change has spoilt", "sieve/move_judge.cc", "stage.PatchAt(center) & changed", "stage.PatchAt(center) & changed & own"),
    ("the judge does not miss a number that a mine replaces", "sieve/move_judge.cc", "? around : own", "? own : own"),
    ("the sieve on a map overlooks a moved mine", "sieve/map_sieve.cc", "NoticeChanges(mines, seen_mines_);", "seen_mines_ = mines;"),
    ("the sieve on a map forgets a pair that was taken back", "sieve/map_sieve.cc", "if (!finds) unpaired_", "unpaired_"),
    ("a trail keeps a step that a change has spoilt", "sieve/trail.cc", "part.reads & changes[part.index]", "part.gives & changes[part.index]"),
    ("an alibi holds though an open number sees it", "sieve/flip_walk.cc", "flaws |= wrong & decided_[index] & ~mines_[index];", ""),
    ("the total is asked only if no mine is out of sight", "sieve/trail_judge.cc", "<= flips_.longest_alibi()", "== 0"),
    ("a coin flip on a map needs only its first witness", "sieve/coin_flips.cc", "could_trade &= is_mine(witness);", "could_trade &= is_mine(witness == mine ? mine : witnesses[0]);"),
    ("the prover on a map tries a pair only one way round", "prover/map_prover.cc", "if (!unpaired_.Contains(other)) apply(other, number, shared);", ""),
    ("a window changes cells that known numbers see", "sieve/window_walk.cc", "~decided | (known - before)", "~decided"),
    ("deduction trusts flags", "analysis/deduce.cc", "Facts facts(position.size()); NOGUESS_ASSIGN", "Facts facts(position.size()); facts.mines = position.flags(); NOGUESS_ASSIGN"),
    ("odds ignore the ways to fill the interior", "prover/tally.cc", "- mines + 1) / mines)", "- mines + 1) * 0 + 1)"),
    ("the endgame takes a bound for an exact count", "prover/endgame.cc", "(known.exact || known.wins <= beaten)", "true"),
    ("the endgame caps a guess too low", "prover/endgame.cc", "wins + mined.size()", "wins + mined.size() - 1"),
    ("the sieve takes cells for twins that are none", "sieve/tile_sieve.h", "column.template Moved<2, 0>() |", ""),
    ("a trace is copied past a changed cell", "sieve/stall_tracer.cc", "Neighbourhood(kept_.all[place + 1].decided)", "kept_.all[place + 1].decided"),
    ("an area is searched apart though its mine count is open", "prover/regions.cc", "counts.count() != 1", "counts.none()"),
    ("a step cites more numbers than it needs", "prover/step_finder.cc", "return ShrinkToMinimal(std::move(ids), suffices);", "return ids;"),
    ("3BV misses openings that touch at a corner", "analysis/metrics.cc", "cells.stride() + 1", "cells.stride()"),
    ("a cascade runs over flags", "board/game.cc", "|| position_.flags_.Contains(next))", "|| (next == mines_.SlotOf(cell) && position_.flags_.Contains(next)))"),
    ("hexagons in odd rows lean the wrong way", "geometry/hex.h", '".##/###/.##"', '"##./###/##."'),
    ("the sieve on other grids looks at one side of a pair", "sieve/set_sieve.cc", "((far - own.mines) | (other_far & other.mines))", "(far - own.mines)"),
    ("a sum is told though it has a mine to spare", "teacher/sums.cc", "if (spare > 0) return;", "if (spare > 1) return;"),
    ("an argument forgets the mines that it has found", "teacher/premises.cc", "return truths[cell] == Truth::kMine;", "return false && cell;"),
    ("an argument drops a safe cell that it rests on", "teacher/grounds.cc", "inference.mines.empty() ? Truth::kMine : Truth::kSafe", "Truth::kMine"),
    ("what is supposed is marked as proven", "teacher/narrator.cc", "proven_ && (*proven_)[cell] == Truth::kUnknown", "false"),
    ("a long clue's count runs over its field", "prover/diagram.cc", "(bits + 3) / 4", "(bits + 3) / 4 > 0"),
    ("a pair of clues is taken though one has a mine to spare", "prover/step_finder.cc", "own.need - other.need == own.size() - shared", "own.need - other.need + 1 >= own.size() - shared"),
    ("a hidden zero opens its neighbours", "board/game.cc", "|| !position_.ShowsNumber(next)) continue;", ") continue;"),
    ("on paper, a total that is not known still wins", "board/game.cc", "if (!use_total) position.mine_count_ = 0;", ""),
    ("the clue sieve reads hidden numbers", "sieve/clue_sieve.cc", "|| draft_->hidden.Contains(Slot(cell))) return;", ") return;"),
    ("the clue sieve counts by the total where a long chain would do", "sieve/clue_tracer.cc", "if (chain) return std::nullopt;", ""),
    ("the longest sums are not tried", "prover/sum_finder.cc", "size_ <= longest; ++size_", "size_ < longest; ++size_"),
    ("a zone cannot settle a 50/50", "prover/fifty_fifties.cc", "alike &= zone.CountIn(heads) == zone.CountIn(tails);", "alike &= zone.mines >= 0;"),
    ("a zone stays though complete logic does without it", "../generator/clues/clue_grader.cc", "idle += !won.ok() || won->has_value() ? 1 : 0;", ""),
    ("the count of given cells is not held", "../generator/clues/clue_grader.cc", "misses.Hold(Misses::kGiven, GivenIn(draft), demands_.given);", ""),
    ("a board is signed though the engines differ on its level", "../generator/boards/signer.cc", "(level && level == layout.level)", "level"),
    ("a board is signed though neither engine has won it", "../generator/boards/signer.cc", "(level && level == layout.level)", "level == layout.level"),
    ("a board is signed though the engines differ on its pace", "../generator/boards/signer.cc", "layout.pace == board.pace", "true"),
    ("a lesson is signed unread", "../generator/boards/signer.cc", "if (agree && (order_.pattern", "if (false && (order_.pattern"),
    ("mines may fall beside the start", "../generator/search/search.cc", "CellSet fixed = CellSet::Around(order.size, start);", "CellSet fixed(order.size); fixed.Insert(start);"),
    ("every board of a seed has the same stream", "../generator/search/streams.cc", "static_cast<uint32_t>(index)", "0"),
    ("a figure's upper end is not held", "../generator/grading/misses.h", "value > range.max ? value - range.max", "value > range.max ? 0"),
    ("a unique pack takes mirrors for new boards", "../generator/packs/likeness.cc", "turn < 8", "turn < 8 && least.empty()"),
    ("bias measures nothing on the rim", "../generator/packs/bias.cc", "DensityIn(rim - pocket, board.mines)", "0"),
]


def main():
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(ROOT, f"{folder}/source", ignore=shutil.ignore_patterns("build", ".git", "node_modules")))
        subprocess.run(["cmake", "--preset", "release", "-DNOGUESS_BUILD_SERVICE=OFF", "-DNOGUESS_BUILD_TESTS=ON", "-DNOGUESS_STRICT=OFF"], cwd=copy, check=True, capture_output=True)
        listed = subprocess.run(["ctest", "-N", "-R", "^(solver|generator)_.*_tests$"], cwd=copy / "build/release", check=True, capture_output=True, text=True)

        def first_failure(part=""):
            for program in re.findall(rf"Test +#\d+: ({part}\w+)", listed.stdout):
                subprocess.run(["ninja", "-C", "build/release", program], cwd=copy, check=True, capture_output=True)
                try:
                    result = subprocess.run([copy / "build/release/tests" / program, "--gtest_fail_fast"], capture_output=True, text=True, timeout=LONGEST_SECONDS)
                except subprocess.TimeoutExpired:
                    return f"{program}, which did not end"
                if result.returncode:
                    return re.findall(r"\[ RUN +\] (\S+)(?![^\[]*\[  SKIPPED)", result.stdout)[-1]

        assert not first_failure(), "the tests fail on the sound solver"
        survivors = 0
        for name, file, sound, broken in MUTATIONS:
            if sys.argv[1:] and not any(part in file for part in sys.argv[1:]):
                continue
            path = copy / "solver" / file
            source = path.read_text()
            mutant, places = re.subn(r"\s+".join(map(re.escape, sound.split())), broken, source)
            assert places == 1, f"{name}: the code to break stands {places} times"
            path.write_text(mutant)
            caught_by = first_failure("generator" if "generator/" in file else "solver")
            print(f"{name}: {f'caught by {caught_by}' if caught_by else 'NOT CAUGHT'}", flush=True)
            survivors += not caught_by
            path.write_text(source)
        return survivors


if __name__ == "__main__":
    sys.exit(main())
