interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: An
      express train leaves the rails at full speed and rolls over twice. Nobody calls
      for help, and five seconds later a boy has it running again. How?\nChoices:
      0 = It is part of the train set in his bedroom.; 1 = The train only wobbled
      and stayed on the track.; 2 = The rescue crew happened to be standing by.; 3
      = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        train was traveling at full speed, so it must have been on a track. If it
        rolled over twice, it would have been on a curved track. The boy could have
        been on the same track, perhaps on a bicycle or skateboard, and the train
        could have been maneuvered back onto the track by the boy''s movement. The
        answer is 0"}}],"created":1798217210,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":73,"prompt_tokens":1056,"total_tokens":1129,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-060b3iZRgLrfDbt1jS3Eo0y9sanzU88S","timings":{"cache_n":964,"prompt_n":92,"prompt_ms":5538.582,"prompt_per_token_ms":60.201978260869566,"prompt_per_second":16.610749827302364,"predicted_n":73,"predicted_ms":11940.798,"predicted_per_token_ms":165.8444166666667,"predicted_per_second":6.029747760576805}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f8a37a78685dc8755311b335d0a055f2d683a4cacbd9893683b977139181cfe6
  repeat: 0
version: 1
