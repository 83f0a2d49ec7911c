interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: On
      a tape made twenty years ago, Milo says, \"I am five years old.\" He plays the
      undamaged tape today. What age does the voice on it give?\nChoices: 0 = Twenty-five.;
      1 = Fifteen.; 2 = Twenty.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The tape was made twenty years ago, and Milo was
        five years old then. If the tape is undamaged, the voice on it would still
        say he is five years old. The current age of Milo would be 25 years old, but
        the voice on the tape would still say he is five years old."}}],"created":1798276079,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":72,"prompt_tokens":505,"total_tokens":577,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-SRoYam7h35qwPllCrgKnyoAJJQJZvxrQ","timings":{"cache_n":433,"prompt_n":72,"prompt_ms":2581.728,"prompt_per_token_ms":35.85733333333334,"prompt_per_second":27.88829807012977,"predicted_n":72,"predicted_ms":23157.875,"predicted_per_token_ms":326.1672535211268,"predicted_per_second":3.0659117039020205}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 15b73dbe60dbd24dea22525019c3bbdc9783822b4eb121b236f1767667203a59
  repeat: 0
version: 1
