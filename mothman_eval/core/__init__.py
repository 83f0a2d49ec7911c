"""The types that every feature shares. Nothing here reads a file or knows a particular task."""

from mothman_eval.core.call import (
    APP_MODEL,
    CHAT_PATH,
    GENERATING_PATHS,
    KEY_LENGTH,
    RESPONSES_PATH,
    USES_RESPONSES,
    Call,
    Chat,
    Exchange,
    Model,
    Prompt,
    Request,
    Route,
    Setup,
    SetupChange,
    StoredTask,
    Task,
    is_schema,
    model_in,
    parameters_text,
    request_changes,
    schema_texts,
)
from mothman_eval.core.expense import Expense, Expenses, Latency, known_sum
from mothman_eval.core.item import Answer, Dataset, DatasetInfo, Item, SetAside, Shard, reasons_for
from mothman_eval.core.metrics import (
    OVERALL,
    Groups,
    Metric,
    MetricSet,
    MetricValues,
    Ratios,
    Scores,
    Share,
    Tally,
    accuracy,
    mean_ratio,
    mean_score,
)
from mothman_eval.core.reply import FILTERED, INVALID_OUTPUT, TOKEN_LIMIT, Receipt, Reply, is_filter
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
    share_of,
)
from mothman_eval.core.text import (
    ARTICLES,
    WORD,
    are_clean,
    clean,
    digest,
    is_none_of_above,
    normalized,
    text_of,
    with_lines_kept,
    without_first_article,
    without_surrogates,
    words,
)
