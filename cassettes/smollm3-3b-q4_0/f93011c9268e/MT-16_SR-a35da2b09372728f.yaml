interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: One
      weighing on accurate scales showed that Edda''s marrow was the lightest in its
      class at the village show, and also the heaviest. How is that possible?\nChoices:
      0 = Its weight was midway between the other entries.; 1 = The marrow dried out
      between two judgings.; 2 = Nobody else entered that class.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0. Its weight was midway between the other entries."}}],"created":1798216423,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":875,"total_tokens":891,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-1qfihkdOcIXTmmy9qQBYgGeqKKnEv16n","timings":{"cache_n":788,"prompt_n":87,"prompt_ms":5514.841,"prompt_per_token_ms":63.388977011494255,"prompt_per_second":15.775613476435677,"predicted_n":16,"predicted_ms":2656.357,"predicted_per_token_ms":177.09046666666666,"predicted_per_second":5.646831355875736}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a35da2b09372728facf4eca53a872036643118ad783c883731256fdd0a5dd7d4
  repeat: 0
version: 1
