"""Says in the log which profile a run uses."""

import logging

from allennlp.training import TrainerCallback

logger = logging.getLogger(__name__)


@TrainerCallback.register("log_profile")
class LogProfile(TrainerCallback):
    """Logs the run's profile when training starts.

    # Parameters

    profile : `str`
        The name to log: "paper", "cpu" or "tiny". The configs fill it in.
    """

    def __init__(self, serialization_dir: str, profile: str) -> None:
        super().__init__(serialization_dir)
        logger.info("Training with the %s profile (LAMBDA_NLI_PROFILE picks another)", profile)
