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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2\n\nExplanation: If Corin asked two hundred islanders, and the
        island''s population is only fifty, then he must have asked the same people
        twice. Therefore, everyone he asked was indeed using the ferry, so they all
        truthfully said yes."}}],"created":1798213343,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":56,"prompt_tokens":900,"total_tokens":956,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-nGwTfjYagu8dUBLdDXnv1khGSsjwWXs0","timings":{"cache_n":805,"prompt_n":95,"prompt_ms":5914.345,"prompt_per_token_ms":62.256263157894736,"prompt_per_second":16.062640917971475,"predicted_n":56,"predicted_ms":9163.761,"predicted_per_token_ms":166.61383636363638,"predicted_per_second":6.001902493965087}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0063b9956f7c2d539a58dbd7867269a9788b336dd6753dd71b73ddfc4196b7ae
  repeat: 0
version: 1
