interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Yusuf
      kept his back to the finish from the first second of the race to the last, and
      so did everyone that he beat. None of them found this odd. Why?\nChoices: 0
      = Yusuf looked over his shoulder because he was being chased.; 1 = They had
      all set off in the wrong direction by mistake.; 2 = It was a race between rowing
      boats.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. It was a race between rowing boats. \n\nExplanation: The puzzle
        states that Yusuf kept his back to the finish line from the first second to
        the last, and everyone he beat did the same. None of them found this odd.
        This suggests that the race was not a traditional one where participants are
        moving towards the finish line. Instead, it was a race between rowing boats,
        where the boats are moving away from the finish line, and the race is determined
        by who gets to the finish line first. This setup makes it logical for everyone
        to keep their backs to the finish line, as they are all moving away from it."}}],"created":1798208949,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":135,"prompt_tokens":182,"total_tokens":317,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-YftNcsnqqL3ssEtUJZoXaCuoMzRzW4j6","timings":{"cache_n":84,"prompt_n":98,"prompt_ms":5012.091,"prompt_per_token_ms":51.14378571428572,"prompt_per_second":19.55271761825553,"predicted_n":135,"predicted_ms":19454.439,"predicted_per_token_ms":145.1823805970149,"predicted_per_second":6.887888157556227}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b47e3c08524d54dcca475eafaa472c782422325d890379127deda7024a087990
  repeat: 0
version: 1
