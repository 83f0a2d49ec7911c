"""Optimize zero-shot on sp-train, then score it, the paper's mix and the result on sp-test.

It runs the product's own commands, so it resumes where it stopped, and replays once it is done.
All that it writes quotes BrainTeaser, and stays in cases/official, which git ignores.

Serve HuggingFaceTB/SmolLM2-1.7B-Instruct at Q4_0, or name another with --model and --base-url:

    llama-server -m smollm2.gguf --alias smollm2-1.7b-q4_0 --port 8080 --jinja -c 10240 -np 4
        -fa off -sps 0.6 --no-cache-idle-slots -t 1 --temp 0 -n 600
"""

import re
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

OFFICIAL = Path("cases/official")
STUDY = OFFICIAL / "study"
PAPER_MIX = STUDY / "paper-mix.yaml"
LOOP = STUDY / "loop"


def run(program: str, *arguments: object) -> None:
    command = [str(Path(sys.executable).with_name(program)), *map(str, arguments)]
    print("\n$", program, *command[1:], flush=True)
    if status := subprocess.run(command).returncode:
        sys.exit(status)


def prepare(shared: Path) -> None:
    if not (OFFICIAL / "sp-train.yaml").exists():
        run("mothman", "data", "import", shared / "reference/BTDATA.zip")
    if not PAPER_MIX.exists():
        paper = (shared / "paper.txt").read_text("utf-8")
        (system,) = re.findall(r'"role": "system", "content": "(.+)"', paper)
        text = shared / "reference/prompts/cot-mix.txt"
        run("mothman", "prompts", "import", text, "--system", system, "--out", PAPER_MIX)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="smollm2-1.7b-q4_0")
    parser.add_argument("--base-url", default="http://127.0.0.1:8080/v1")
    parser.add_argument("--concurrency", default=4)
    parser.add_argument("--budget", default=700)
    parser.add_argument("--record", choices=("missing", "none"), default="missing")
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    flags = parser.parse_args()
    calls = [
        *(f"model={flags.model}", f"base-url={flags.base_url}", f"record={flags.record}"),
        *(f"concurrency={flags.concurrency}", f"cassettes={OFFICIAL / 'cassettes'}"),
    ]
    prepare(flags.shared)
    run(
        *("mothman", "optimize", "--train=sp-train", "--test=sp-test", "--prompt-set=zero-shot"),
        "--search=stepwise",
        *(f"--budget={flags.budget}", f"--out={LOOP}", *(f"--{each}" for each in calls)),
    )
    prompt_sets = {"zero-shot": "zero-shot", "paper-mix": PAPER_MIX, "best": LOOP / "best.yaml"}
    saved = {name: STUDY / f"{name}.json" for name in prompt_sets}
    for name, prompt_set in prompt_sets.items():
        run(
            *("pytest", "--quiet", f"--prompt-set={prompt_set}", "--mothman-cases=sp-test"),
            *(f"--mothman-save={saved[name]}", *(f"--mothman-{each}" for each in calls)),
        )
    for before, after in (("zero-shot", "paper-mix"), ("zero-shot", "best"), ("paper-mix", "best")):
        run("mothman", "compare", saved[before], saved[after])


if __name__ == "__main__":
    main()
