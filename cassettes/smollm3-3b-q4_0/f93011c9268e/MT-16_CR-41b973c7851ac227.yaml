interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: On
      the same day, Finn is truthfully called the oldest pupil at his island school
      and the youngest pupil at it. How?\nChoices: 0 = He has an older and a younger
      sister at the school.; 1 = He is the oldest in years but the youngest in looks.;
      2 = He is the school''s only pupil.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2\n\nExplanation: Finn is the oldest pupil at his island school
        in terms of years, meaning he has been attending the school for the longest
        time. However, he is the youngest pupil at the school in terms of looks, meaning
        he is the youngest in age or appearance among the pupils. This is possible
        if there are other pupils who have been attending the school for a shorter
        period of time, but Finn has been there for a longer duration."}}],"created":1798216445,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":94,"prompt_tokens":875,"total_tokens":969,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-2TXl4ow42KEqxnrURNSgQILNf8wsWrKU","timings":{"cache_n":788,"prompt_n":87,"prompt_ms":5725.106,"prompt_per_token_ms":65.80581609195401,"prompt_per_second":15.19622518779565,"predicted_n":94,"predicted_ms":16156.091,"predicted_per_token_ms":173.72140860215055,"predicted_per_second":5.7563429173554415}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 41b973c7851ac22752817f9a28345f68663eeb2860f6341d30afa191c6d39596
  repeat: 0
version: 1
