"""The Files and Batch APIs for the scripted server, written from the API's reference."""

import json
import re
from email.parser import BytesParser
from email.policy import HTTP
from urllib.parse import parse_qs, urlsplit

from support.server import Response, as_json, failure

_ENDPOINTS = ("/v1/chat/completions", "/v1/responses")
_PAGE = 2


class Batches:
    """A batch moves on by one status each time it is looked up, unless `is_held`."""

    def __init__(self, server):
        self._server, server.other_routes = server, self._route
        self.files, self.batches = {}, {}
        self.billed = []
        self.is_held = False
        self.finishes = None
        """The number of requests that a batch answers before it ends as `ending`."""
        self.ending = "expired"
        self.most_queued = self.most_bytes = None
        self.before = self.after = lambda stage: None
        """Called around each stage: upload, create, list, poll or download. May give a Response."""

    def _route(self, method, path, headers, data):
        url = urlsplit(path)
        for pattern, stage, handle in (
            (r"POST /v1/files", "upload", lambda: self._upload(headers, data)),
            (r"POST /v1/batches", "create", lambda: self._create(json.loads(data))),
            (r"GET /v1/batches", "list", lambda: self._list(parse_qs(url.query))),
            (r"GET /v1/batches/([\w-]+)", "poll", self._poll),
            (r"GET /v1/files/([\w-]+)/content", "download", self._download),
        ):
            if match := re.fullmatch(pattern, f"{method} {url.path}"):
                if fault := self.before(stage):
                    return fault
                response = handle(*match.groups())
                return self.after(stage) or response
        return None

    def _upload(self, headers, data):
        if self.most_bytes and len(data) > self.most_bytes:
            return failure(413, "The file is over the limit.")
        head = f"content-type: {headers['content-type']}\r\n\r\n".encode()
        parts = BytesParser(policy=HTTP).parsebytes(head + data).iter_parts()
        form = {part.get_param("name", header="content-disposition"): part for part in parts}
        if form["purpose"].get_content() != "batch" or form["file"].get_filename()[-6:] != ".jsonl":
            return failure(400, "A batch needs a .jsonl file with the purpose batch.")
        return as_json({"id": self._store(form["file"].get_payload(decode=True)), "object": "file"})

    def _store(self, data):
        self.files[file_id := f"file-{len(self.files)}"] = data
        return file_id

    def _lines(self, batch):
        return list(map(json.loads, self.files[batch["input_file_id"]].splitlines()))

    def _create(self, body):
        if body["endpoint"] not in _ENDPOINTS or body["completion_window"] != "24h":
            return failure(400, "Bad endpoint or completion window.")
        batch = body | {"id": f"batch_{len(self.batches)}", "object": "batch", "created_at": 0}
        batch |= {"status": "validating", "output_file_id": None, "error_file_id": None}
        batch["request_counts"] = {"total": 0, "completed": 0, "failed": 0}
        self.batches[batch["id"]] = batch
        return as_json(batch)

    def _list(self, query):
        ids = list(reversed(self.batches))
        ids = ids[ids.index(query["after"][0]) + 1 :] if "after" in query else ids
        page = [self.batches[each] for each in ids[:_PAGE]]
        return as_json({"object": "list", "data": page, "has_more": len(ids) > _PAGE})

    def _poll(self, batch_id):
        if not (batch := self.batches.get(batch_id)):
            return failure(404, "No such batch.")
        if batch["status"] == "validating":
            errors = [{"code": code, "message": "See the code."} for code in self._faults(batch)]
            batch |= {"status": "failed", "errors": {"data": errors}} if errors else {}
            batch |= {} if errors else {"status": "in_progress"}
        elif batch["status"] == "in_progress" and not self.is_held:
            self._answer(batch)
        return as_json(batch)

    def _faults(self, batch):
        lines = self._lines(batch)
        running = (each for each in self.batches.values() if each["status"] == "in_progress")
        queued = len(lines) + sum(len(self._lines(each)) for each in running)
        checks = {
            "duplicate_custom_id": len({each["custom_id"] for each in lines}) < len(lines),
            "mismatched_model": len({each["body"]["model"] for each in lines}) != 1,
            "invalid_url": {(e["method"], e["url"]) for e in lines}
            != {("POST", batch["endpoint"])},
            "model_not_found": lines[0]["body"]["model"] == "no-such-model",
            "token_limit_exceeded": self.most_queued is not None and queued > self.most_queued,
        }
        return [code for code, is_so in checks.items() if is_so]

    def _answer(self, batch):
        lines, output, errors = self._lines(batch), [], []
        for line in lines[: self.finishes]:
            response = self._server.response_to(line["url"], line["body"])
            answer = {"status_code": response.status, "body": json.loads(response.body)}
            result = {"custom_id": line["custom_id"], "response": answer, "error": None}
            (output if response.status == 200 else errors).append(result)
            self.billed += [line["body"]] * (response.status == 200)
        unfinished = lines[len(output) + len(errors) :]
        error = {"code": f"batch_{self.ending}", "message": "It was not run."}
        errors += (
            {"custom_id": e["custom_id"], "response": None, "error": error} for e in unfinished
        )
        for key, results in (("output_file_id", output), ("error_file_id", errors)):
            data = "".join(
                json.dumps(each, ensure_ascii=False) + "\n" for each in reversed(results)
            )
            batch[key] = self._store(data.encode()) if results else None
        batch["status"] = self.ending if unfinished else "completed"
        batch["request_counts"] = {
            "total": len(lines),
            "completed": len(output),
            "failed": len(errors),
        }

    def _download(self, file_id):
        if file_id not in self.files:
            return failure(404, "No such file.")
        return Response(200, self.files[file_id], {"content-type": "application/octet-stream"})
