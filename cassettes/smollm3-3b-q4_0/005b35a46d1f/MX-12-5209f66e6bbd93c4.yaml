interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: High
      above the fields, out in the open air, Teo is travelling at thirty kilometres
      an hour. The ribbon that he holds out hangs straight down, quite still. Why?\nChoices:
      0 = His balloon moves along with the wind.; 1 = The windows of his aeroplane
      are shut.; 2 = He is flying a hang glider straight into the wind.; 3 = None
      of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the balloon would move along with the wind, but the problem
        states that the ribbon hangs straight down, implying no wind is affecting
        it. Choice 1 fails, because the windows of an aeroplane being shut would not
        affect the ribbon hanging straight down. Choice 2 fails, because a hang glider
        would not travel at thirty kilometres an hour, and the ribbon hanging straight
        down suggests it''s not in motion. Choice 3 fits, because none of the above
        choices correctly explain why the ribbon hangs straight down. The answer is
        3"}}],"created":1798276357,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":115,"prompt_tokens":802,"total_tokens":917,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-4manDH9dT82rMNbHHHGM7kY82QZhY0oV","timings":{"cache_n":84,"prompt_n":718,"prompt_ms":27989.704,"prompt_per_token_ms":38.98287465181059,"prompt_per_second":25.652289856298587,"predicted_n":115,"predicted_ms":49226.963,"predicted_per_token_ms":431.81546491228073,"predicted_per_second":2.3158040442186123}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5209f66e6bbd93c4481540d03c1b86ea173aae9d12c0251242a5175321a3e0c4
  repeat: 0
version: 1
