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
        question is asking why Teo''s ribbon hangs straight down while he is travelling
        at thirty kilometres an hour. The relevant information is that the ribbon
        hangs straight down and is quite still. The options provided are:\n\n0 = His
        balloon moves along with the wind.\n1 = The windows of his aeroplane are shut.\n2
        = He is flying a hang glider straight into the wind.\n3 = None of above.\n\nTo
        determine the correct answer, we need to evaluate which option aligns with
        the fact that the ribbon hangs straight down and is quite still.\n\nOption
        0 suggests that the balloon moves along with the wind. If the balloon were
        moving along with the wind, the ribbon would be affected by the wind''s movement,
        causing it to move or sway. However, the ribbon is stated to be quite still,
        so this option does not fit.\n\nOption 1 suggests that the windows of his
        aeroplane are shut. If the windows were shut, it would not directly affect
        the ribbon hanging straight down. The fact that the ribbon is still does not
        necessarily imply that the windows are shut. This option does not fit.\n\nOption
        2 suggests that he is flying a hang glider straight into the wind. If he were
        flying a hang glider straight into the wind, the hang glider would be moving
        against the wind, causing the ribbon to move or sway. However, the ribbon
        is stated to be quite still, so this option does not fit.\n\nSince none of
        the options provided (0, 1, or 2) align with the fact that the ribbon hangs
        straight down and is quite still, the correct answer is:\n\n3 = None of above."}}],"created":1798276571,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":336,"prompt_tokens":215,"total_tokens":551,"prompt_tokens_details":{"cached_tokens":120}},"id":"chatcmpl-SmKhEpSzhL8WUr7pqrjIKdFErUBtd2rQ","timings":{"cache_n":120,"prompt_n":95,"prompt_ms":3164.208,"prompt_per_token_ms":33.30745263157895,"prompt_per_second":30.023310730520876,"predicted_n":336,"predicted_ms":111860.326,"predicted_per_token_ms":333.9114208955224,"predicted_per_second":2.9948062193203335}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cd6b51071f03ea96f5442db00cf1a4dd8e9c758ca20020a040e8324268032480
  repeat: 0
version: 1
