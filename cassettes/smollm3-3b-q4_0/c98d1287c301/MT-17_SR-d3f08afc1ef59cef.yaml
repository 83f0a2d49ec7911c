interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A blue
      candle has been alight for twenty minutes at the moment when a red one has been
      alight for ten. Neither goes out. Once the red one reaches a full hour, how
      long has the blue one been alight?\nChoices: 0 = Two hours.; 1 = Eighty minutes.;
      2 = Half an hour.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        blue candle has been alight for 20 minutes when the red one has been alight
        for 10 minutes. The red candle takes 50 minutes to reach an hour. During this
        time, the blue candle burns for 50 minutes. Therefore, the blue candle has
        been alight for 20 minutes + 50 minutes = 70 minutes. The answer is 1"}}],"created":1798211908,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":77,"prompt_tokens":1033,"total_tokens":1110,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-5ofzsdVgPvMIbjzXSug8IxqH5zeTtlan","timings":{"cache_n":946,"prompt_n":87,"prompt_ms":5922.207,"prompt_per_token_ms":68.07134482758622,"prompt_per_second":14.690469279442611,"predicted_n":77,"predicted_ms":15466.773,"predicted_per_token_ms":203.51017105263156,"predicted_per_second":4.913759321352941}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d3f08afc1ef59cef82368d1d6f78540973c04f8ff085c9a099b6cb19a9461660
  repeat: 0
version: 1
