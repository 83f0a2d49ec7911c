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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: The question states that Teo is travelling at
        thirty kilometers an hour and the ribbon he holds out hangs straight down,
        quite still. This implies that the ribbon is not affected by the movement
        of the object he is traveling in. The only way for the ribbon to remain still
        is if the object is not moving relative to the ribbon. This can happen if
        the object is moving at the same speed as the wind, or if the object is stationary
        relative to the ribbon. The first option, \"His balloon moves along with the
        wind,\" suggests that the balloon is moving with the wind, keeping the ribbon
        still. This is the most plausible explanation given the information provided
        in the question."}}],"created":1798276136,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":144,"prompt_tokens":528,"total_tokens":672,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-0hTXeJ6UvpaX5KlzpaaQ4GZeFMDY50ej","timings":{"cache_n":433,"prompt_n":95,"prompt_ms":4015.132,"prompt_per_token_ms":42.264547368421056,"prompt_per_second":23.66049235741191,"predicted_n":144,"predicted_ms":52533.664,"predicted_per_token_ms":367.3682797202797,"predicted_per_second":2.722064084469722}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e1202b6e7301a5c8d918341260909a1d1334f1b8776a7a9181882b9d99884f91
  repeat: 0
version: 1
