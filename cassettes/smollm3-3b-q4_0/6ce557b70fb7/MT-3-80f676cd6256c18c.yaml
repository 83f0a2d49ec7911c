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
        in fifty, so not everyone can truthfully say yes. Choice 1 fails, because
        if he asked among passengers on the ferry, they would not be representative
        of the entire population. Choice 2 fails, because two hundred people is not
        the island''s whole population. The ferry is used by only one in fifty, so
        two hundred people would include 40 users (2/100 * 200 = 40). Choice 3 fits,
        which rules out choice 0. The answer is 3"}}],"created":1798219021,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":121,"prompt_tokens":1389,"total_tokens":1510,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-MO7mOvR3fG3evFEGwCRf0U40z0KrDhCR","timings":{"cache_n":1294,"prompt_n":95,"prompt_ms":9330.633,"prompt_per_token_ms":98.21718947368421,"prompt_per_second":10.181517159661086,"predicted_n":121,"predicted_ms":32193.543,"predicted_per_token_ms":268.27952500000004,"predicted_per_second":3.7274555335521784}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 80f676cd6256c18ca5c78a5c6310648afe537a53798aeb17e45ffe296ca8105b
  repeat: 0
version: 1
