"""What λ adds to a training step, with plain and lambda ESIM stepping by turns on the same batches.

python benchmarks/lambda_cost.py
"""

import statistics
import time
from itertools import islice

from allennlp.common.util import import_module_and_submodules
from records import save
from training import trainers

BATCHES = 20


def added_share(profile: str) -> float:
    plain, gated = trainers(profile, ["plain_bfloat16", "lambda_bfloat16"]).values()

    def step(trainer, batch) -> float:
        started = time.perf_counter()
        trainer.optimizer.zero_grad()
        trainer.model(**batch)["loss"].backward()
        trainer.optimizer.step()
        return time.perf_counter() - started

    ratios = []
    for batch in islice(plain.data_loader, BATCHES):
        step(plain, batch)  # compiles the kernels for this shape, for both models
        seconds = [step(trainer, batch) for trainer in (plain, gated, gated, plain)]
        ratios.append((seconds[1] + seconds[2]) / (seconds[0] + seconds[3]))
    return round(statistics.median(ratios) - 1, 3)


if __name__ == "__main__":
    import_module_and_submodules("lambda_nli")
    save("lambda_cost", {"profile": "cpu", "added_share_of_a_step": added_share("cpu")})
