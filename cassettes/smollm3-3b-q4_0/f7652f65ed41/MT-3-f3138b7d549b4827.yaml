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
        0 fails, because the question states that only one islander in fifty uses
        the ferry. Choice 1 fails, because if he asked among passengers, he would
        have asked only those who use the ferry. Choice 2 fits, because if the island''s
        population is two hundred, then one in fifty would be four, and four people
        would use the ferry. The question states that only one islander in fifty uses
        the ferry, so four people would use it. The answer is 2"}}],"created":1798274987,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":101,"prompt_tokens":1338,"total_tokens":1439,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-2xjUBrqIiA415wSpFzQDuigHIBL4NP22","timings":{"cache_n":1243,"prompt_n":95,"prompt_ms":3568.771,"prompt_per_token_ms":37.56601052631579,"prompt_per_second":26.61980833177584,"predicted_n":101,"predicted_ms":49749.513,"predicted_per_token_ms":497.49513,"predicted_per_second":2.0100699277196945}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f3138b7d549b4827e4290d6430403fe83460936e2904eedd4a8dc1433a319c4b
  repeat: 0
version: 1
