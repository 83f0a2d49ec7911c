interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Just
      after breakfast on Tuesday, Kiri telephones her uncle. He picks up at once and
      correctly says that it is Monday evening. How?\nChoices: 0 = He has forgotten
      to turn the page of his calendar.; 1 = She is hearing a message that he recorded
      the night before.; 2 = He lives on the far side of the world.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because if she called on Tuesday, he would not have forgotten to
        turn the page. Choice 1 fails, because he would not have recorded a message
        for Monday evening. Choice 2 fails, because the time difference would not
        make it Monday evening. The only remaining choice is 3, which fits. The answer
        is 3"}}],"created":1798210092,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":72,"prompt_tokens":1358,"total_tokens":1430,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-6PavuBo5w51hKEiaX0EdEOvXGp9JxG6z","timings":{"cache_n":1267,"prompt_n":91,"prompt_ms":6722.292,"prompt_per_token_ms":73.87134065934066,"prompt_per_second":13.537049565832605,"predicted_n":72,"predicted_ms":13548.221,"predicted_per_token_ms":190.82001408450702,"predicted_per_second":5.2405404370064526}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b539ac9018946f6dd7c34294b97d46f1a4fe46eecdca67f57ad67329472d1f46
  repeat: 0
version: 1
