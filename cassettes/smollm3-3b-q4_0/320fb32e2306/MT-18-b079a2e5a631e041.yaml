interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Kasper
      rides his unicycle to work every day, always leaning a little backwards. Which
      of its tyres will wear out before the other?\nChoices: 0 = The back one, because
      it carries more weight.; 1 = The front one, because it does the steering.; 2
      = The two will wear out together.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the back tyre carries more weight, but it is also the one
        that turns, so it wears out faster. Choice 1 fails, because the front tyre
        is not involved in steering, but it is the one that turns, so it wears out
        faster. Choice 2 fails, because the two tyres wear out at different rates.
        The back tyre turns more, so it wears out faster. The answer is 0"}}],"created":1798274567,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":90,"prompt_tokens":1371,"total_tokens":1461,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-797pwPaerkUGE0w9X69xHmGiCMZLqr8o","timings":{"cache_n":1287,"prompt_n":84,"prompt_ms":4199.659,"prompt_per_token_ms":49.99594047619047,"prompt_per_second":20.001623941372383,"predicted_n":90,"predicted_ms":56256.673,"predicted_per_token_ms":632.0974494382023,"predicted_per_second":1.5820345437064862}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b079a2e5a631e041be1bda49da374d553b5f802652634a627cea9bb1ccb6fddb
  repeat: 0
version: 1
