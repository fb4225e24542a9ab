"""Times one model of each row of the ablation, from raw text through AllenNLP's predictor.

python benchmarks/ablation_speed.py DIR   # the --out of `lambda-nli reproduce ablation`
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from records import save
from scoring import sample

from lambda_nli.data.pairs import Pair
from lambda_nli.evaluation.experiments.grid import Run, load_grid
from lambda_nli.evaluation.experiments.grid_files import find_grid
from lambda_nli.evaluation.experiments.results import GridFolder


def pairs_per_second(run: Run, folder: GridFolder) -> float:
    from allennlp.common import Params
    from allennlp.common.util import import_module_and_submodules
    from allennlp.data import DatasetReader
    from allennlp.predictors import Predictor

    from lambda_nli.evaluation.experiments.worker import open_run

    import_module_and_submodules("lambda_nli")
    settings = run.config["dataset_reader"]
    reads_words = settings["type"] == "nli_pairs"
    reader = DatasetReader.from_params(
        Params(settings | ({"cache_tags": False} if reads_words else {}))
    )
    archive = open_run(run, folder)._replace(
        dataset_reader=reader, validation_dataset_reader=reader
    )
    predictor = Predictor.from_archive(archive, extra_args={"details": False})

    def seconds(pairs: list[Pair]) -> float:
        records = [{"premise": pair.premise, "hypothesis": pair.hypothesis} for pair in pairs]
        start = time.perf_counter()
        predictor.predict_batch_json(records)
        return time.perf_counter() - start

    seconds(sample("snli:dev", cap=64))
    half = 1000 if reads_words else 128
    pairs = sample("snli:test", cap=half) + sample("mnli:dev_matched", cap=half)
    return round(len(pairs) / seconds(pairs), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    folder = GridFolder(parser.parse_args().folder)
    rows: dict[str, Run] = {}
    for run in load_grid(find_grid("ablation")).runs:
        rows.setdefault(run.name.partition("-")[0], run)
    # A new process for each model, so that none finds its sentences already split.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        speeds = {
            row: pool.submit(pairs_per_second, run, folder).result() for row, run in rows.items()
        }
    save("ablation_speed", {"pairs_per_second": speeds})


if __name__ == "__main__":
    main()
