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
        0 fails, because the question states that two hundred islanders were asked,
        not just a few. Choice 1 fails, because if he asked passengers on the ferry,
        they would not be representative of the entire population. Choice 2 fits,
        because if the population is exactly two hundred, then every person would
        have used the ferry. The answer is 2"}}],"created":1798209932,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":75,"prompt_tokens":1362,"total_tokens":1437,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-o06qW0RaLySyLWvGjmKco7cEhUFyfGUt","timings":{"cache_n":1267,"prompt_n":95,"prompt_ms":5945.815,"prompt_per_token_ms":62.58752631578947,"prompt_per_second":15.97762459814172,"predicted_n":75,"predicted_ms":13118.998,"predicted_per_token_ms":177.28375675675676,"predicted_per_second":5.640674691771429}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2a27950677afdfff53b89951bc00868ddc8a4c6d661a7fc9a2d4ab00a124aba8
  repeat: 0
version: 1
