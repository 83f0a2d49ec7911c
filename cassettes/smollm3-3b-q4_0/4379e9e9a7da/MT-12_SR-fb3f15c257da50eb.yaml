interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: This
      year an ambulance has sped to the hospital with Renske on board over three hundred
      times. She was in perfect health on every trip, and no one has complained. How
      come?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        Renske is a robot ambulance, not a human, so she doesn''t need to be in perfect
        health."}}],"created":1798612954,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":26,"prompt_tokens":123,"total_tokens":149,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-OfLzQEYL0kY3xC8DBInOTPqcGqQ5lrhz","timings":{"cache_n":74,"prompt_n":49,"prompt_ms":5377.089,"prompt_per_token_ms":109.73651020408163,"prompt_per_second":9.11273739378314,"predicted_n":26,"predicted_ms":7742.712,"predicted_per_token_ms":309.70848,"predicted_per_second":3.228842813732449}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: fb3f15c257da50eb2652b82deea19031eac7acf7e006e8e12e4d05024fa16d35
  latency: 13.17
  list_price: null
  repeat: 0
version: 1
