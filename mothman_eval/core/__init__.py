"""The types that every feature shares. Nothing here reads a file or knows a particular task."""

from mothman_eval.core.call import (
    Call,
    Chat,
    Model,
    Prompt,
    Reply,
    Setup,
    SetupChange,
    Task,
    is_schema,
    parameters_text,
    schema_texts,
)
from mothman_eval.core.item import Answer, Dataset, DatasetInfo, Item, SetAside, Shard, reasons_for
from mothman_eval.core.metrics import (
    OVERALL,
    Groups,
    Metric,
    MetricSet,
    MetricValues,
    Share,
    Tally,
    accuracy,
    mean_score,
)
from mothman_eval.core.run import (
    Result,
    Run,
    Score,
    Scorer,
    Span,
    Status,
    Votes,
    ids_of,
    score_values,
)
from mothman_eval.core.text import (
    WORD,
    clean,
    digest,
    is_none_of_above,
    normalized,
    without_surrogates,
    words,
)
