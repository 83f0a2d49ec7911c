interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Only
      one islander in fifty ever uses the ferry. Yet when Corin asks two hundred islanders
      whether they use it, every one truthfully says yes. How?\nChoices: 0 = People
      said yes only to be polite to him.; 1 = He did all of his asking among passengers
      on the ferry.; 2 = Two hundred people is the island''s whole population.; 3
      = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the question states that the ferry is used by only one islander
        in fifty, so not everyone can use it. Choice 1 fails, because if he asked
        passengers on the ferry, they would not be representative of the entire population.
        Choice 2 fails, because two hundred people is not the island''s whole population.
        The ferry is used by only one in fifty, so two hundred people would include
        40 users of the ferry. The islanders who do not use the ferry still say yes,
        so they must be lying. However, the question states that everyone truthfully
        says yes. The only way this can happen is if the ferry is used by everyone,
        but the question says only one in fifty uses it. The answer is 3."}}],"created":1798241727,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":157,"prompt_tokens":1382,"total_tokens":1539,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-d1QUj9PK0psoj9mrlcBDLZCmdhuDbboF","timings":{"cache_n":1287,"prompt_n":95,"prompt_ms":105948.132,"prompt_per_token_ms":1115.2434947368422,"prompt_per_second":0.8966651719730179,"predicted_n":157,"predicted_ms":297862.224,"predicted_per_token_ms":1909.3732307692308,"predicted_per_second":0.5237320728525817}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 04857fdfbe6e714b72955c9c2689941318350b1b3f038efa22e3d1c51b284f5c
  repeat: 0
version: 1
