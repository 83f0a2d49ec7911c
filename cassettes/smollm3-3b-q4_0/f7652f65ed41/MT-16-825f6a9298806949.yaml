interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      a single judging at the village show, Edda''s marrow was both the heaviest entry
      in its class and the lightest. The scales were accurate. How?\nChoices: 0 =
      The marrow dried out between two judgings.; 1 = Nobody else entered that class.;
      2 = Its weight was midway between the other entries.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the marrow was weighed in a single judging. Choice 1 fails,
        because there must have been other entries. Choice 2 fits, because the scales
        were accurate, so the weight must be midway between the other entries. The
        answer is 2"}}],"created":1798275442,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":56,"prompt_tokens":1330,"total_tokens":1386,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-PJhOqKrxG0ADur1wW4jh19bNZW83rKyW","timings":{"cache_n":1243,"prompt_n":87,"prompt_ms":5040.918,"prompt_per_token_ms":57.941586206896545,"prompt_per_second":17.258761201828715,"predicted_n":56,"predicted_ms":29408.639,"predicted_per_token_ms":534.7025272727273,"predicted_per_second":1.8701987535023297}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 825f6a92988069497b7b9ebb6dbd04f66fe491dcb99cc43f0d0114f62511bf2a
  repeat: 0
version: 1
